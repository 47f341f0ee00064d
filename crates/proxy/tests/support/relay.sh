# A child for the proxy. It tells the mock on port $1 its environment, in one line, and then passes on
# whatever either side sends, until one of them ends.
[ -z "$NEEDS_PATH" ] || env | grep -q ^PATH= || exit 1
[ -z "$LOG" ] || echo "$LOG" >&2
exec 3<>"/dev/tcp/127.0.0.1/$1"
echo "$(env | tr '\n' '\t')" >&3
cat <&0 >&3 &
cat <&3 &
wait -n
kill $(jobs -p) 2>/dev/null
