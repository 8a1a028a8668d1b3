#!/bin/sh
# Prints docs/api.md, made from the public headers. A comment that starts a line becomes prose, and
# the declarations after it a block of code.
set -eu
cd "$(dirname "$0")/../include/voidhelm"

# In the order in which a newcomer needs them; a header that is not listed comes last.
headers="base.h world.h factions.h weapons.h classes.h ships.h objects.h facts.h commands.h events.h
orders.h custom.h settings.h routes.h decisions.h draw.h parts.h shipwright.h state.h transfer.h
maths.h sim.h trace.h scenario.h"
for header in *.h; do
    echo "$headers voidhelm.h vector.h" | grep -qwF "$header" || headers="$headers $header"
done

# shellcheck disable=SC2086
awk -f ../../tools/api-page.awk $headers
