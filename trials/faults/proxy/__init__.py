"""SIGKILL of `formgate-proxy` and of its upstreams, while agents write and an owner approves."""
