#!/usr/bin/env bash
# run.sh SECONDS [TARGET]...: fuzzes each target in turn, on every core. Corpora and faults stay in build-fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=$1
shift
(($#)) || set -- binary json text-format sheet told chat csv workbook journal any-log side-files house-rule verifier requests

seed() {
  local logs=fixtures/frozen/v1/logs
  case $1 in
    binary) cp $logs/*.{pb,delimited} "$2" && build/qalaa convert $logs/games.pb --index 1 --to delimited -o - | tail -c +3 >"$2/bare" ;;
    json) cp $logs/*.json* "$2" ;;
    text-format) cp fixtures/findings/* $logs/*.txtpb "$2" ;;
    sheet) cp $logs/*.txt fixtures/cases/typed/pitfalls.txt fixtures/tournament/*.txt "$2" ;;
    told) cp fixtures/cases/told/*.txt fixtures/told/*.txt "$2" && sed -i -E 's/^.{0,40}[0-9]:[0-9]{2}[^:]*: //' "$2"/*.txt ;;
    chat) cp fixtures/cases/told/*.txt fixtures/cases/saved/*.{txt,json} "$2" ;;
    requests)
      local request count=0
      while read -r request; do
        count=$((count + 1))
        printf '%b' "$request" >"$2/seed-$count"
      done <tests/fuzz/requests.txt
      ;;
    csv) cp $logs/*.csv fixtures/tournament/*.csv "$2" ;;
    workbook) cp tests/fuzz/tab.xml "$2" ;;
    journal) cp $logs/*.journal "$2" ;;
    any-log) cp $logs/* fixtures/tournament/*.xlsx "$2" ;;
    house-rule) grep -E '^(bar|add) ' docs/editions.md | split -l 1 - "$2/seed-" ;;
    side-files) cp fixtures/frozen/v1/{*.json,*.decisions} "$2" && echo 'must_defend: true base_points: 7' >"$2/rules" ;;
  esac
}

fuzz() {
  local corpus=build-fuzz/corpus/$1 log=build-fuzz/$1.log
  if LLVM_PROFILE_FILE=build-fuzz/$1.profraw QALAA_FUZZ_TARGET=$1 build-fuzz/qalaa_fuzz "$corpus" -max_total_time="$2" -max_len=2048 -entropic_scale_per_exec_time=1 -timeout=20 \
    -dict=build-fuzz/words.dict -artifact_prefix="build-fuzz/$1-" >"$log" 2>&1; then
    echo "$1: $(tail -n 1 "$log"); edges covered went from $(grep -oP 'INITED cov: \K\d+' "$log") to $(grep -oP 'DONE +cov: \K\d+' "$log")"
  else
    echo "$1: FAULT; see $log"
    return 1
  fi
}
export -f fuzz

{
  grep -oP '"[^"]+"' replay/formats/sheet/vocabulary.json
  grep -ohP '"\K[^"]+(?=",?$|"\])' replay/formats/prose/everyday.*.json | sed -E 's/~//g; s/(,|،) /\n/g' | sed -nE 's/^.{1,24}$/" & "/p'
  cat tests/fuzz/chat.dict
} | perl -pe 's/[\x80-\xFF]/sprintf("\\x%02X", ord $&)/ge' >build-fuzz/words.dict
for target in "$@"; do
  mkdir -p "build-fuzz/corpus/$target"
  seed "$target" "build-fuzz/corpus/$target"
done
printf '%s\n' "$@" | xargs -P "${JOBS:-$(nproc)}" -I TARGET bash -c "fuzz TARGET $seconds"

profiles=("${@/#/build-fuzz/}")
llvm-profdata-19 merge "${profiles[@]/%/.profraw}" -o build-fuzz/all.profdata
echo "Lines that these targets reached, by folder:"
llvm-cov-19 export build-fuzz/qalaa_fuzz -instr-profile=build-fuzz/all.profdata -format=lcov -sources replay engine |
  awk -F: -v top="$PWD/" '/^SF:/ { folder = substr($2, length(top) + 1); sub("/[^/]*$", "", folder) }
    /^LF:/ { lines[folder] += $2 } /^LH:/ { reached[folder] += $2 }
    END { for (folder in lines) if (reached[folder]) printf "  %s: %d of %d\n", folder, reached[folder], lines[folder] }' | sort
