# shellcheck shell=bash disable=SC2016
# Each case prepares a target, lets Tableset and its peers fill it, and verifies what each left.

copy() { ./tableset copy --source "$1" --target "$2"; }
equal() { ./tableset verify --source "$1" --target "$2" "${@:3}"; }

# Without the cast rule, pgloader 3.6 writes a timestamp(6) column in a way that PostgreSQL refuses.
# With its default heap of 1 GB it crashes now and then.
pgloader_from() {
  pgloader --dynamic-space-size 4096 --root-dir "${work:?}/pgloader" --cast 'type "timestamp without time zone" to timestamp drop typemod' \
    "$1" "postgresql://app:app@127.0.0.1:$PGPORT/dst"
}

case_create_postgresql() {
  race create_postgresql 'empty_pg dst' 'equal "$(pg_url src)" "$(pg_url dst)"' \
    tableset 'copy "$(pg_url src)" "$(pg_url dst)"' \
    pgloader 'pgloader_from "postgresql://app:app@127.0.0.1:$PGPORT/src"'
}

# pgloader puts a MariaDB database into a schema of that name, and reads DATETIME in its session's zone.
case_create_postgresql_from_mariadb() {
  race create_postgresql_from_mariadb 'empty_pg dst' 'equal "$(my_url src)" "$(pg_url dst)" --target-schema src' \
    tableset './tableset copy --source "$(my_url src)" --target "$(pg_url dst)" --target-schema src' \
    pgloader 'PGTZ=UTC pgloader_from "mysql://app:app@127.0.0.1:$MYPORT/src"'
}

case_fill_postgresql() {
  race fill_postgresql 'tables_pg dst' 'equal "$(pg_url src)" "$(pg_url dst)"' \
    tableset 'copy "$(pg_url src)" "$(pg_url dst)"' \
    'native clients, checks on' 'native into_postgresql dst'
}

case_fill_mariadb() {
  race fill_mariadb 'tables_my dst' 'equal "$(pg_url src)" "$(my_url dst)"' \
    tableset 'copy "$(pg_url src)" "$(my_url dst)"' \
    'native clients, checks on' 'native_to_mariadb dst'
}

# The native clients cannot create tables across makes, so they are given theirs.
case_create_mariadb() {
  race create_mariadb 'if ((i == 0)); then empty_my dst; else tables_my dst; fi' 'equal "$(pg_url src)" "$(my_url dst)"' \
    tableset 'copy "$(pg_url src)" "$(my_url dst)"' \
    'native clients, checks on' 'native_to_mariadb dst'
}

case_verify() {
  race verify 'empty_pg dst; ((i > 0)) || copy "$(pg_url src)" "$(pg_url dst)"' 'equal "$(pg_url src)" "$(pg_url dst)"' \
    'tableset verify' 'equal "$(pg_url src)" "$(pg_url dst)"' \
    'tableset copy' 'copy "$(pg_url src)" "$(pg_url dst)"'
}

# The backlog is changes.sql, run on a copy of the source that the target follows. "plain" is another
# copy, with no triggers, on which changes.sql alone is the measure.
changes() { pg "$1" -v n="${n:?}" -f benchmarks/workload/changes.sql; }
clone_source() { pg postgres -c "DROP DATABASE IF EXISTS $1" -c "CREATE DATABASE $1 TEMPLATE src"; }
sync_to() { ./tableset sync --source "$(pg_url live)" --target "$1" --follower dst; }
export_batch() { ./tableset export --source "$(pg_url live)" --to "$work/files" --outbox "$work/outbox" --follower dst; }
import_to() { ./tableset import --from "$work/files" --inbox "$work/inbox" --target "$1"; }

prepare_backlog() {
  if ((i == 4)); then clone_source plain && pg plain -c CHECKPOINT && return; fi
  rm -rf "$work"/{files,outbox,inbox}
  clone_source live && "$1" dst && ./tableset capture install --source "$(pg_url live)" && sync_to "$2"
  changes live && pg live -c CHECKPOINT
}

backlog() {
  race "$1" "prepare_backlog $2 '$3'" "((i == 4)) || equal '$(pg_url live)' '$3'" \
    'tableset sync' "sync_to '$3'" \
    'tableset export, import' "export_batch && import_to '$3'" \
    'changes.sql alone' 'changes plain'
}
case_backlog_postgresql() { backlog backlog_postgresql tables_pg "$(pg_url dst)"; }
case_backlog_mariadb() { backlog backlog_mariadb tables_my "$(my_url dst)"; }
