-- wrk defines `wrk`, and calls the others.
std = "luajit"
read_globals = { "wrk" }
globals = { "init", "request", "response", "done" }
