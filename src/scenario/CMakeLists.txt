voidhelm_find_libyaml()

function(embed_document name function)
  set(document ${CMAKE_CURRENT_SOURCE_DIR}/data/${name}.yaml)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.c)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${document} -DOUTPUT=${source} -DFUNCTION=${function}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/data/embed.cmake
    DEPENDS ${document} data/embed.cmake
    VERBATIM)
  set(embedded ${embedded} ${source} PARENT_SCOPE)
endfunction()

embed_document(standard vh_scenario_standard_fleet)
embed_document(standard_parts vh_scenario_standard_parts)

voidhelm_library(scenario GENERATED ${embedded}
                 LINKS voidhelm voidhelm-sim PRIVATE_LINKS voidhelm::libyaml)
