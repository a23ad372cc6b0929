#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| movecheck::fuzz::template(text));
