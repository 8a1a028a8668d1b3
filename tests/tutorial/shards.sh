# The GNU parallel recipe, on this machine alone: a shard fails, and resuming fights only that one.
. "$(dirname "$0")/guide.sh"

extract_steps how-to/many-machines.md
mkdir bin
cat >bin/voidhelm <<WRAPPER
#!/bin/sh
echo "\$*" >>"$scratch/calls"
case "\$*" in *'--shard 3/8'*) [ ! -e "$scratch/outage" ] || exit 1 ;; esac
exec "$build/voidhelm" "\$@"
WRAPPER
chmod +x bin/voidhelm
export PATH="$scratch/bin:$PATH" HOME="$scratch" PARALLEL_SHELL=/bin/sh
unset PARALLEL PARALLEL_HOME

sh -e step-1
[ "$(cat machines)" = : ] || fail "the recipe names another machine"
touch outage
! sh -e step-2 || fail "parallel hid the failure"
! sh -e step-3 2>said || fail "seven shards were merged"
grep 'missing: 3$' said

rm outage calls
sh -e step-2
[ "$(grep -o 'shard [0-9]/8' calls)" = 'shard 3/8' ] || fail "it did not resume with shard 3 alone"
sh -e step-3 >merged

$(sed -n 's/^ *\(voidhelm balance .*\) \\$/\1/p' step-2) --html whole.html >whole
cmp merged whole
cmp study.html whole.html
