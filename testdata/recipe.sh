#!/usr/bin/env bash
# Applies the patch under "Adding a tool" in docs/runner.md to a copy of the checkout, and tries the new tool.
set -euo pipefail
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
git ls-files -z | xargs -0 cp --parents -t "$copy"
cd "$copy"
sed -n '/^```diff$/,/^```$/{/^```/!p}' docs/runner.md | git apply
go build -o lab .

# shows TEXT ARGUMENT... runs the program, and fails unless it prints the text.
shows() {
  local output
  output=$(./lab "${@:2}" 2>&1) || true
  grep -qF "$1" <<<"$output" || { printf 'wanted "%s" from %s, got:\n%s\n' "$1" "${*:2}" "$output"; exit 1; }
}
shows 'not shipped' call cancel_order order_id=LK-702219 --as usr-sam --ticket T-24011
shows 'out_of_scope' call cancel_order order_id=BB-310004 --as usr-sam --ticket T-24011
shows 'waiting for approval AP-0001' call cancel_order order_id=BB-310004 --as usr-ines --ticket T-24025
shows 'cancel BB-310004' review AP-0001
shows 'CN-0001' approve AP-0001 --as usr-ines --reason asked
shows 'cancellations: 1' changes
echo 'The tool of docs/runner.md works.'
