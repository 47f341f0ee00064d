-- Posts each line of a file in turn, or sends GETs if it has none, and prints the totals as JSON.
-- Given a pattern and a second file, it writes there what the pattern captures in each reply.

local requests, sent = {}, 0

function init(args)
    for body in io.lines(args[1]) do
        requests[#requests + 1] = wrk.format("POST", nil, nil, body)
    end
    if #requests == 0 then
        requests[1] = wrk.format("GET")
    end
    -- wrk reads a reply's body only if `response` is defined, which slows it.
    if args[2] then
        local captures = assert(io.open(args[3], "w"))
        captures:setvbuf("line")
        response = function(_, _, body)
            captures:write(assert(body:match(args[2])), "\n")
        end
    end
end

function request()
    sent = sent + 1
    return requests[sent % #requests + 1]
end

function done(summary, latency)
    local errors = summary.errors
    print(string.format(
        '{"replies": %d, "failures": %d, "microseconds": %d, "median": %d}',
        summary.requests,
        errors.connect + errors.read + errors.write + errors.status + errors.timeout,
        summary.duration,
        latency:percentile(50)
    ))
end
