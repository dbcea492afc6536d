//! How each operating system starts a server and tells it to stop.

#[cfg(unix)]
pub use self::unix::*;
#[cfg(windows)]
pub use self::windows::*;

#[cfg(unix)]
mod unix {
    use std::{
        io,
        process::{Child, Command},
    };

    pub use rustix::process::Signal;
    use rustix::process::{Pid, kill_process};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn signal(pid: u32, signal: Signal) {
        kill_process(Pid::from_raw(pid.cast_signed()).unwrap(), signal).unwrap();
    }

    pub fn press_ctrl_c(pid: u32) {
        signal(pid, Signal::INT);
    }

    pub fn terminate(pid: u32) {
        signal(pid, Signal::TERM);
    }
}

/// Ctrl-C goes to every process in a console, and only one of those can send it. So each server has a hidden console
/// of its own, and a copy of the test program joins that console to press the keys.
#[cfg(windows)]
mod windows {
    use std::{
        env, io,
        os::windows::process::CommandExt,
        process::{Child, Command},
    };

    use send_ctrlc::Interruptible;
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
    use winsafe::{AttachConsole, PidParent, co::CREATE};

    /// Windows has no SIGTERM.
    pub use self::press_ctrl_c as terminate;

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.creation_flags(CREATE::NO_WINDOW.raw()).spawn()
    }

    pub fn press_ctrl_c(pid: u32) {
        let mut copy = Command::new(env::current_exe().unwrap());
        copy.args(["--ignored", "--exact", "harness::system::windows::join_and_press"]);
        copy.env("SERVER_PID", pid.to_string()).creation_flags(CREATE::DETACHED_PROCESS.raw());
        let output = copy.output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | STATUS_CONTROL_C_EXIT)), "{output:?}");
    }

    #[test]
    #[ignore = "it is run by `press_ctrl_c`"]
    fn join_and_press() {
        struct WholeConsole;
        impl Interruptible for WholeConsole {
            fn pid(&mut self) -> io::Result<Option<u32>> {
                Ok(Some(0))
            }
        }
        AttachConsole(PidParent::Pid(env::var("SERVER_PID").unwrap().parse().unwrap())).unwrap();
        WholeConsole.interrupt().unwrap();
    }
}
