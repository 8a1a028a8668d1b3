# cmake -DSOURCE=viewer -DWORK=FOLDER -DOUTPUT=FILE.c -DWANTED=ON -P BundleViewer.cmake
#
# Writes a C file that holds the viewer's page or, if that cannot be made, the reason. A missing or
# old tool or an unreachable registry does not stop the build; a fault in the viewer's code does.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/Bundling.cmake)

macro(go_without reason)
  message(NOTICE "Building without the replay viewer: ${reason}")
  file(REMOVE ${WORK}.bundled)
  write_page_source(viewer "const char *" "" 0 "${reason}")
  return()
endmacro()

# The viewer's files and folders, less what npm and its own scripts make.
function(list_entries folder result)
  file(GLOB entries RELATIVE ${folder} ${folder}/*)
  list(REMOVE_ITEM entries node_modules dist)
  list(TRANSFORM entries PREPEND ${folder}/)
  set(${result} ${entries} PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY ${WORK})
if(NOT WANTED)
  go_without("VOIDHELM_VIEWER was off. Turn it on, and build again.")
endif()

list_entries(${SOURCE} sources)
digest_of("${sources};${CMAKE_CURRENT_LIST_FILE}" source_digest)
is_noted(${WORK}.bundled "${source_digest}" is_bundled)
if(is_bundled AND EXISTS ${OUTPUT})
  return()
endif()

find_program(NODE NAMES node nodejs)
find_program(NPM NAMES npm.cmd npm)
if(NOT NODE OR NOT NPM)
  go_without("Node.js or npm was missing. Install both, and build again.")
endif()

# esbuild needs 18.
execute_process(COMMAND ${NODE} --version OUTPUT_VARIABLE version ERROR_QUIET)
if(version MATCHES "^v(([0-9]+)[.0-9]*)" AND CMAKE_MATCH_2 LESS 18)
  go_without("Node.js ${CMAKE_MATCH_1} was too old. Install 20 or later, and build again.")
endif()

list_entries(${WORK} stale)
file(REMOVE_RECURSE ${WORK}.bundled ${stale})
file(COPY ${sources} DESTINATION ${WORK})
# The copy has no neighbours, so it is told where the JavaScript binding is.
file(READ ${SOURCE}/tsconfig.json options)
string(REPLACE "../../bindings" "${SOURCE}/../../bindings" options "${options}")
file(WRITE ${WORK}/tsconfig.json "${options}")

digest_of(${SOURCE}/package-lock.json lock_digest)
is_noted(${WORK}/node_modules/.installed "${lock_digest}" is_installed)
if(NOT is_installed)
  message(STATUS "Fetching the viewer's packages with npm")
  execute_process(COMMAND ${NPM} ci --include=dev --ignore-scripts --no-audit --no-fund
                          --prefer-offline --fetch-retries=0
                  WORKING_DIRECTORY ${WORK} TIMEOUT 300 RESULT_VARIABLE failure
                  OUTPUT_VARIABLE said ERROR_VARIABLE said)
  if(NOT failure EQUAL 0)
    message(NOTICE "${said}")
    go_without("npm could not fetch its packages. Check the network, and build again.")
  endif()
  file(WRITE ${WORK}/node_modules/.installed "${lock_digest}")
endif()

execute_process(COMMAND ${NODE} build.mjs ${WORK}.html WORKING_DIRECTORY ${WORK}
                COMMAND_ERROR_IS_FATAL ANY)
file(READ ${WORK}.html page)
string(REGEX MATCHALL "__VOIDHELM_BATTLE__" gaps "${page}")
if(NOT gaps STREQUAL "__VOIDHELM_BATTLE__")
  message(FATAL_ERROR "The viewer's page must hold __VOIDHELM_BATTLE__ exactly once.")
endif()

# As numbers, since compilers limit the length of a string. Node does this far faster than CMake.
execute_process(COMMAND ${NODE} -p "fs.readFileSync(0).join().replace(/.{90}[0-9]*,/g, '$&\\n')"
                INPUT_FILE ${WORK}.html OUTPUT_VARIABLE numbers COMMAND_ERROR_IS_FATAL ANY)
write_page_source(viewer "const char *" "static const unsigned char page[] = {\n${numbers},0};"
                  "(const char *)page" "")
file(WRITE ${WORK}.bundled "${source_digest}")
