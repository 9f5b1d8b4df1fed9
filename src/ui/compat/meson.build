# A library of its own, because it alone may call what is newer than the oldest stack.
compat_lib = static_library(
  'pinfall-compat',
  'pf-compat-choose.c',
  'pf-compat-dialogs.c',
  'pf-compat.c',
  'pf-portal.c',
  include_directories: src_inc,
  dependencies: [gtk_dep, adw_dep],
)
