"""What the formats share or lean on. These import the toolchain, so only the helper may."""
