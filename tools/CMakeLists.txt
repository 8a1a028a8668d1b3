# The target voidhelm-docs (`make docs`) rewrites the generated pages and the scenario schema.
add_executable(voidhelm-reference-pages reference_pages.c)
target_link_libraries(voidhelm-reference-pages PRIVATE voidhelm-scenario voidhelm::jansson)

# Writes what a program prints, given one argument, to FOLDER/NAME in the source tree.
function(generate folder name program argument)
  add_custom_target(voidhelm-generate-${name}
                    COMMAND ${program} ${argument} > ${name}
                    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${name}
                            ${PROJECT_SOURCE_DIR}/${folder}/${name})
  add_dependencies(voidhelm-docs voidhelm-generate-${name})
endfunction()

add_custom_target(voidhelm-docs)
foreach(page classes objects orders parts settings weapons)
  generate(docs/reference ${page}.md voidhelm-reference-pages ${page})
endforeach()
generate(scenarios scenario.schema.json voidhelm-cli schema)
