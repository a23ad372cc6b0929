//! The `movecheck` program, run as a user runs it.

mod answer;
mod check;
mod collections;
mod config;
mod fix;
mod fmt;
mod folders;
mod help;
mod init;
mod judges;
mod project;
mod reading;
#[cfg(unix)]
mod unix;
