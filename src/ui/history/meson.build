ui_sources += files('pf-bowlers-page.c', 'pf-history-page.c')
ui_resources += []
