//! What differs between operating systems. `unix` and `windows` give the same names.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io;

use socket2::SockRef;
use tokio::net::TcpStream;

#[cfg(unix)]
pub use self::unix::*;
#[cfg(windows)]
pub use self::windows::*;

/// Limits what the kernel buffers for a client. By default it buffers megabytes, which the memory budget does not
/// count and which hide a slow reader's progress.
pub fn limit_send_buffer(stream: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(stream);
    cfg_select! {
        // This counts only what is unsent, so it does not slow a distant client.
        target_os = "linux" => socket.set_tcp_notsent_lowat(32 << 10),
        _ => socket.set_send_buffer_size(128 << 10),
    }
}
