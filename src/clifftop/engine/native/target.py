"""What the engines are being compiled for."""

# The build of the static site sets this, in a process that never runs what it compiles.
is_webassembly = False
