# shellcheck shell=bash disable=SC2154
# The databases, and the timing of contenders. "src" is the source on both servers, "dst" the target.
export PGHOST=127.0.0.1 PGPORT=$TABLESET_TEST_POSTGRESQL_PORT PGUSER=app PGPASSWORD=app PGOPTIONS=-cclient_min_messages=warning
export TABLESET_SOURCE_PASSWORD=app TABLESET_TARGET_PASSWORD=app
MYPORT=$TABLESET_TEST_MARIADB_PORT

pg() { psql -XqAt -v ON_ERROR_STOP=1 -d "$@"; }
my() { mariadb --no-defaults --default-character-set=utf8mb4 --local-infile -h127.0.0.1 -P"$MYPORT" -uapp -papp -N "$@"; }
pg_url() { echo "jdbc:postgresql://127.0.0.1:$PGPORT/$1?user=app"; }
my_url() { echo "jdbc:mariadb://127.0.0.1:$MYPORT/$1?user=app"; }

empty_pg() { pg postgres -c "DROP DATABASE IF EXISTS $1" -c "CREATE DATABASE $1" -c CHECKPOINT; }
empty_my() { my -e "DROP DATABASE IF EXISTS $1; CREATE DATABASE $1; RESET MASTER"; }
tables_pg() { empty_pg "$1" && pg "$1" -f benchmarks/workload/schema.sql; }
tables_my() { empty_my "$1" && sed 's/TIMESTAMP/DATETIME/' benchmarks/workload/schema.sql | my "$1"; }

fill_sources() {
  tables_pg src && pg src -v n="$n" -f benchmarks/workload/rows.sql && pg src -c VACUUM
  tables_my src && native_to_mariadb src
}

# The native clients in two streams, with every check on: each pair's parents are already loaded.
native() {
  local pair table
  for pair in "region supplier" "customer product" "orders review" "order_line payment"; do
    local streams=()
    for table in $pair; do
      pg src -c "COPY $table TO STDOUT" | "$1" "$2" "$table" &
      streams+=($!)
    done
    for table in "${streams[@]}"; do wait "$table"; done
  done
}
into_mariadb() { my "$1" -e "LOAD DATA LOCAL INFILE '/dev/stdin' INTO TABLE $2 CHARACTER SET utf8mb4"; }
into_postgresql() { pg "$1" -c "COPY $2 FROM STDIN"; }
native_to_mariadb() { native into_mariadb "$1"; }

# race CASE PREPARE CHECK LABEL COMMAND [LABEL COMMAND]...
# The contenders take turns, so that a slow moment of the machine hits all of them. Tableset comes
# first, and each ratio is its median over that contender's.
race() {
  local name=$1 prepare=$2 check=$3 contenders=("${@:4}") i start ours
  rm -f "$work"/times.*
  for _ in $(seq "$runs"); do
    for ((i = 0; i < ${#contenders[@]}; i += 2)); do
      eval "$prepare" >/dev/null
      start=$EPOCHREALTIME
      eval "${contenders[i + 1]}" >"$work/output" 2>&1 || { cat "$work/output" >&2 && exit 1; }
      awk "BEGIN { print $EPOCHREALTIME - $start }" >>"$work/times.$i"
      eval "$check" >"$work/output" 2>&1 || { echo "$name: wrong result from ${contenders[i]}" >&2 && cat "$work/output" >&2 && exit 1; }
    done
  done
  ours=$(median "$work/times.0")
  for ((i = 0; i < ${#contenders[@]}; i += 2)); do
    sort -n "$work/times.$i" | awk -v name="$name" -v label="${contenders[i]}" -v median="$(median "$work/times.$i")" -v ours="$ours" '
      NR == 1 { least = $1 }
      { most = $1 }
      END { printf "%-32s %-26s %7.2fs %6.2f to %5.2f %7.2f\n", name, label, median, least, most, ours / median }'
  done
}
median() { sort -n "$1" | awk '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)] }'; }
