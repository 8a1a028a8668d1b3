# What BundleViewer.cmake and BundleStudio.cmake share: their C file, and knowing if it is current.

# Defines NAME_page() and NAME_absence() in OUTPUT. An unchanged file is left alone, so that the
# program is not linked again.
function(write_page_source name type data page absence)
  file(WRITE ${OUTPUT}.new "/* Made by the build. */
${data}
${type}${name}_page(void) { return ${page}; }
const char *${name}_absence(void) { return \"${absence}\"; }
")
  file(COPY_FILE ${OUTPUT}.new ${OUTPUT} ONLY_IF_DIFFERENT)
  file(REMOVE ${OUTPUT}.new)
endfunction()

function(is_noted stamp digest result)
  set(noted "")
  if(EXISTS ${stamp})
    file(READ ${stamp} noted)
  endif()
  string(COMPARE EQUAL "${noted}" "${digest}" equal)
  set(${result} ${equal} PARENT_SCOPE)
endfunction()

function(digest_of entries result)
  set(digests "")
  foreach(entry IN LISTS entries)
    set(files ${entry})
    if(IS_DIRECTORY ${entry})
      file(GLOB_RECURSE files ${entry}/*)
    endif()
    foreach(path IN LISTS files)
      file(SHA1 ${path} digest)
      string(APPEND digests "${digest} ${path}\n")
    endforeach()
  endforeach()
  set(${result} "${digests}" PARENT_SCOPE)
endfunction()
