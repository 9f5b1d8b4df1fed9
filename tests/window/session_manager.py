"""Stands in for GNOME's session manager on the test's own bus, and prints what it is asked."""

from typing import Any

from gi.repository import Gio, GLib

INHIBIT_IDLE = 8
INTERFACE = Gio.DBusNodeInfo.new_for_xml("""
<node><interface name="org.gnome.SessionManager">
  <method name="RegisterClient">
    <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method>
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>""").interfaces[0]


def answer(*call: Any) -> None:
    method, arguments, invocation = call[-3:]
    if method == "RegisterClient":
        invocation.return_value(GLib.Variant("(o)", ["/org/gnome/SessionManager/Client1"]))
    elif method == "Inhibit":
        print(method, "idle" if arguments[3] == INHIBIT_IDLE else arguments[3], flush=True)
        invocation.return_value(GLib.Variant("(u)", [1]))
    else:
        print(method, flush=True)
        invocation.return_value(None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/gnome/SessionManager", INTERFACE, answer)
Gio.bus_own_name_on_connection(bus, "org.gnome.SessionManager", Gio.BusNameOwnerFlags.NONE,
                               lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
