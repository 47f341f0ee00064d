"""What `formgate-proxy` adds to a call of the reference memory server."""
