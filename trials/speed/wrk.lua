-- Posts each line of a file in turn, and prints the totals as JSON.

local requests, sent = {}, 0

function init(args)
    for body in io.lines(args[1]) do
        requests[#requests + 1] = wrk.format("POST", nil, nil, body)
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
