"""Starting the server, and how it is reached: addresses, the tunnel and TCP connections."""
