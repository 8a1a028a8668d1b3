# cmake -DCHECKOUT=FOLDER -DWORK=FOLDER -DOUTPUT=FILE.c -DWANTED=ON -P BundleStudio.cmake
#
# Writes a C file that holds the studio's page or, if this machine cannot make that, the reason. It
# runs after BundleViewer.cmake, in the same WORK. The WebAssembly module goes into `module` beside it.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/Bundling.cmake)

cmake_path(GET WORK PARENT_PATH folder)
set(stamp ${folder}/studio.bundled)

macro(go_without reason)
  if(WANTED)
    message(NOTICE "Building without the studio: ${reason}")
  endif()
  file(REMOVE ${stamp})
  write_page_source(studio "const char *const *" "" 0 "${reason}")
  return()
endmacro()

if(NOT WANTED)
  go_without("VOIDHELM_STUDIO was off, or the build has sanitizers or fuzzers.")
endif()
if(NOT EXISTS ${WORK}.bundled)
  go_without("It takes the replay viewer, and so Node.js 18, npm and npm's registry.")
endif()

find_program(NODE NAMES node nodejs REQUIRED)
execute_process(COMMAND ${NODE} ${CHECKOUT}/bindings/js/tools/module.mjs ${folder}/module
                RESULT_VARIABLE status OUTPUT_VARIABLE answer)
if(status EQUAL 77)
  string(REPLACE "\\" "/" answer "${answer}")
  go_without("${answer} Then build again.")
elseif(NOT status EQUAL 0)
  message(FATAL_ERROR "The WebAssembly module could not be compiled.")
endif()

set(inputs ${WORK}.bundled ${answer}/voidhelm.wasm ${CHECKOUT}/bindings/js/src
           ${CHECKOUT}/scenarios ${CHECKOUT}/LICENSE ${CMAKE_CURRENT_LIST_FILE})
digest_of("${inputs}" input_digest)
is_noted(${stamp} "${input_digest}" is_bundled)
if(is_bundled AND EXISTS ${OUTPUT})
  return()
endif()

execute_process(COMMAND ${NODE} build_studio.mjs ${CHECKOUT} ${answer} ${folder}/studio.html
                WORKING_DIRECTORY ${WORK} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${NODE} ${WORK}/studio_as_c.mjs INPUT_FILE ${folder}/studio.html
                OUTPUT_VARIABLE pieces COMMAND_ERROR_IS_FATAL ANY)
write_page_source(studio "const char *const *"
                  "static const char *const pieces[] = {\n${pieces}0};" pieces "")
file(WRITE ${stamp} "${input_digest}")
