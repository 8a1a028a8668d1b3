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
  # Chromium draws in software, which is slow, so `make test` opens only one page of each kind. It
  # also leaves out those that go through many battles or edits.
  set(slow_tests controls page studio/engine studio/fight studio/page studio/place studio/play
                 camera data studio/live studio/text)
  file(GLOB_RECURSE tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/test CONFIGURE_DEPENDS
       test/*.test.mjs)
  list(TRANSFORM tests REPLACE "[.]test[.]mjs$" "")
  foreach(name IN LISTS tests)
    set(script "node --test test/${name}.test.mjs")
    if(name MATCHES "^studio/")
      string(PREPEND script "[ -e ../studio.bundled ] || exit 77; ")
    endif()
    add_test(NAME viewer/${name} COMMAND ${with_node} sh -c "${script}" WORKING_DIRECTORY ${work})
    set_tests_properties(viewer/${name} PROPERTIES ENVIRONMENT VOIDHELM=$<TARGET_FILE:voidhelm-cli>
                         COST 10 SKIP_RETURN_CODE 77)
  endforeach()
  list(TRANSFORM slow_tests PREPEND viewer/)
  set_tests_properties(${slow_tests} PROPERTIES LABELS slow RESOURCE_LOCK browser)
endif()
