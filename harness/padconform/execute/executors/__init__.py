"""The ways to compile and run IR. Each module exports an `EXECUTOR`; a backend's TOML picks one."""
