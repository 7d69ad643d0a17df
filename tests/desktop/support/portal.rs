//! A private D-Bus session bus with a fake screenshot portal.

use std::collections::HashMap;
use std::thread;

use nix::sys::socket::UnixAddr;
use rustbus::connection::Timeout::Infinite;
use rustbus::message_builder::MarshalledMessage;
use rustbus::wire::ObjectPath;
use rustbus::{MessageBuilder, RpcConn, dbus_variant_sig, standard_messages};

use super::{Desktop, Process};

dbus_variant_sig!(Value, Text => String);

pub struct FakePortal {
    pub address: String,
    _bus: Process,
}

impl FakePortal {
    /// Answers one request with each of `files`, in order. `None` means that the user refused.
    pub fn start(desktop: &Desktop, files: Vec<Option<String>>) -> Self {
        let socket = desktop.path("bus");
        let config = format!(
            "<busconfig><listen>unix:path={}</listen><policy context='default'>\
             <allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>",
            socket.display()
        );
        desktop.file("bus.conf", config.as_bytes());
        let daemon = Process::start(&mut desktop.command(
            "dbus-daemon",
            &["--config-file=bus.conf", "--print-address"],
        ));
        let address = daemon.next_line();
        let mut bus = RpcConn::connect_to_path(UnixAddr::new(&socket).unwrap(), Infinite).unwrap();
        let serial = send(
            &mut bus,
            standard_messages::request_name("org.freedesktop.portal.Desktop", 0),
        );
        bus.wait_response(serial, Infinite).unwrap();
        thread::spawn(move || files.into_iter().for_each(|file| respond(&mut bus, file)));
        Self {
            address,
            _bus: daemon,
        }
    }
}

fn respond(bus: &mut RpcConn, file: Option<String>) {
    const REQUEST: &str = "/org/freedesktop/portal/desktop/request/1/t";
    let call = bus.wait_call(Infinite).unwrap();
    assert_eq!(
        (call.dynheader.member.as_deref(), call.get_sig()),
        (Some("Screenshot"), "sa{sv}")
    );
    let mut reply = call.dynheader.make_response();
    reply
        .body
        .push_param(ObjectPath::new(REQUEST).unwrap())
        .unwrap();
    send(bus, reply);
    let mut signal = MessageBuilder::new()
        .signal("org.freedesktop.portal.Request", "Response", REQUEST)
        .build();
    let results: HashMap<_, _> = file
        .iter()
        .map(|file| ("uri", Value::Text(format!("file://{file}"))))
        .collect();
    signal
        .body
        .push_param2(u32::from(file.is_none()), results)
        .unwrap();
    send(bus, signal);
}

fn send(bus: &mut RpcConn, mut message: MarshalledMessage) -> u32 {
    bus.send_message(&mut message)
        .unwrap()
        .write_all()
        .map_err(|(_, error)| error)
        .unwrap()
}
