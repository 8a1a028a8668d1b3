# A scratch folder that looks like the checkout, and a way to take commands from the manual.
. "$1/tests/install/common.sh"

cp -R "$source/scenarios" .
PATH=$build:$PATH

# Writes the shell blocks of a page under docs/ to step-1, step-2 and so on.
extract_steps() {
    awk '/^```/ { inside = $0 == "```sh"; steps += inside; next }
         inside { print >("step-" steps) }' "$source/docs/$1"
}
