# Bundles the replay page and the studio, and turns them into C files for the program. The work is
# done on a copy in the build folder, so building never writes to the checkout.
# The pages are the same on every platform, so the packages' builds name one folder for them.
if(NOT DEFINED VOIDHELM_VIEWER_FOLDER)
  set(VOIDHELM_VIEWER_FOLDER ${CMAKE_CURRENT_BINARY_DIR})
endif()
set(work ${VOIDHELM_VIEWER_FOLDER}/work)
set(embedded ${VOIDHELM_VIEWER_FOLDER}/viewer_page.c)

# It runs in every build, and is quick when nothing has changed. That way a build notices that Node
# has been installed, or that npm's registry can be reached again.
add_custom_target(voidhelm-viewer
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR} -DWORK=${work} -DOUTPUT=${embedded}
          -DWANTED=${VOIDHELM_VIEWER} -P ${PROJECT_SOURCE_DIR}/cmake/BundleViewer.cmake
  BYPRODUCTS ${embedded}
  VERBATIM)

# Likewise, it notices that the tools for WebAssembly have come.
set(studio ${VOIDHELM_VIEWER_FOLDER}/studio_page.c)
add_custom_target(voidhelm-studio
  COMMAND ${CMAKE_COMMAND} -DCHECKOUT=${PROJECT_SOURCE_DIR} -DWORK=${work} -DOUTPUT=${studio}
          -DWANTED=${VOIDHELM_STUDIO} -P ${PROJECT_SOURCE_DIR}/cmake/BundleStudio.cmake
  BYPRODUCTS ${studio}
  VERBATIM)
add_dependencies(voidhelm-studio voidhelm-viewer)

add_library(voidhelm-viewer-page STATIC ${embedded} ${studio})
add_dependencies(voidhelm-viewer-page voidhelm-studio)

set(with_node ${PROJECT_SOURCE_DIR}/tools/with_node.sh 20)
add_custom_target(voidhelm-viewer-lint
  COMMAND ${with_node} npm run --silent check
  COMMAND npm run --silent lint
  WORKING_DIRECTORY ${work}
  VERBATIM)
add_dependencies(voidhelm-viewer-lint voidhelm-viewer)

# The sanitizers have nothing to find in a browser; tests/cli covers the packer under them.
if(VOIDHELM_TESTS AND NOT VOIDHELM_SANITIZE)
  # The tests find these folders by the same relative paths in the copy as in the checkout.
  foreach(folder scenarios tests)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${CMAKE_CURRENT_BINARY_DIR}/../${folder}
         SYMBOLIC)
  endforeach()
  add_test(NAME viewer/browser COMMAND ${with_node} sh -c "node --test test/*.test.mjs"
           WORKING_DIRECTORY ${work})
  add_test(NAME viewer/studio WORKING_DIRECTORY ${work} COMMAND ${with_node} sh -c
           "[ -e ../studio.bundled ] || exit 77; node --test test/studio/*.test.mjs")
  set_tests_properties(viewer/browser viewer/studio PROPERTIES
                       ENVIRONMENT VOIDHELM=$<TARGET_FILE:voidhelm-cli> COST 100 SKIP_RETURN_CODE 77)
endif()
