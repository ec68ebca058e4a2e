"""Running cells on a toolchain: what they share, second attempts, and blame."""
