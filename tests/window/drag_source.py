"""A small window from which a file is dragged, as from a file manager."""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def show(application: Gtk.Application) -> None:
    uris = GLib.Bytes(f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n".encode())
    label = Gtk.Label(label="File", width_request=60, height_request=60)
    label.add_controller(Gtk.DragSource(
        content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
    Gtk.Window(application=application, title="Drag Source", child=label, decorated=False).present()


application = Gtk.Application()
application.connect("activate", show)
application.run(sys.argv[:1])
