#!/usr/bin/env bash
# Unpacks a Debian package of qalaa in an empty folder, and uses everything in it from there.
set -euo pipefail
package=$(readlink -f "$1")
here=$(dirname "$(readlink -f "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C.UTF-8 LANGUAGE=

expect() {
  [[ $2 == *"$1"* ]] || { printf 'Expected "%s" in:\n%s\n' "$1" "$2" >&2; exit 1; }
}

dpkg-deb --extract "$package" root
share=root/usr/share
for library in libprotobuf libsodium libedit libzip; do expect "$library" "$(dpkg-deb --field "$package" Depends)"; done
expect "qalaa $(dpkg-deb --field "$package" Version)" "$(root/usr/bin/qalaa --version)"
expect "1 legal" "$(root/usr/bin/qalaa verify $share/qalaa/samples/tournament/round1-table1.txt)"
root/usr/bin/qalaa app -o app
[[ -s app/app.js && -s app/notices.txt ]]
expect "provisional" "$(root/usr/bin/qalaa standings $share/qalaa/samples/spring-cup --format json)"
expect "--allow-unfinished" "$(MANWIDTH=200 man --warnings --local-file $share/man/man1/qalaa.1.gz 2>warnings)"
[[ ! -s warnings ]] || { cat warnings >&2; exit 1; }
expect "jsonl" "$(bash -c "source $share/bash-completion/completions/qalaa
  COMP_WORDS=(qalaa verify --format j) COMP_CWORD=3; _qalaa; echo \${COMPREPLY[*]}")"
expect "wrong-colour" "$(fish --no-config -c "source $share/fish/vendor_completions.d/qalaa.fish
  complete --do-complete 'qalaa rules wrong-c'")"
for line in "qalaa veri:<verify>" "qalaa verify --format ju:<verify --format junit>"; do
  expect "${line#*:}" "$(TERM=xterm timeout 60 zsh "$here/complete.zsh" "$scratch/$share/zsh/vendor-completions" "${line%:*}")"
done
protoc --proto_path=$share/qalaa/proto --descriptor_set_out=/dev/null game_log.proto journal.proto

cmake -S "$here/../../examples/engine" -B example -DCMAKE_PREFIX_PATH="$scratch/root/usr" >/dev/null
cmake --build example >/dev/null
expect $'wrong-colour\nred ends with 2 to 15' "$(example/check_a_move)"
echo "$package works."
