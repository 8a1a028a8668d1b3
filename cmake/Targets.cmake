# voidhelm_library(NAME [COMMON] [GENERATED file...] [LINKS target...] [PRIVATE_LINKS target...])
#
# From all C files under the current folder, makes the static library voidhelm-NAME (alias
# voidhelm::NAME) and, with VOIDHELM_SHARED, the shared voidhelm-NAME-shared
# (voidhelm::NAME-shared). The NAME `core` gives plain `voidhelm`.
# COMMON adds the code in src/shared. Its symbols are hidden, so each shared library needs a copy. Of
# the static ones only the core has it, and the others link to that, so nothing is defined twice.
# Both are made of the same objects. Set further definitions and include paths on the static one.
# Name other Voidhelm libraries by their static targets; the shared one links their shared forms.
function(voidhelm_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COMMON" "" "GENERATED;LINKS;PRIVATE_LINKS")
  set(target voidhelm-${name})
  if(name STREQUAL "core")
    set(target voidhelm)
    set(name voidhelm)
  endif()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  set(common)
  if(arg_COMMON)
    file(GLOB common CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/shared/*.c)
  endif()
  if(target STREQUAL "voidhelm")
    list(APPEND sources ${common})
    set(common)
  endif()
  add_library(${target} STATIC)
  if(VOIDHELM_USES_LTO)
    _voidhelm_optimise_whole(${target} ${sources} ${arg_GENERATED})
  else()
    target_sources(${target} PRIVATE ${sources} ${arg_GENERATED})
  endif()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  _voidhelm_add_avx2_kernels(${target} ${sources})
  _voidhelm_publish(${target} ${name})
  target_link_libraries(${target} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON OPTIMIZE_DEPENDENCIES ON
                        LINKER_LANGUAGE C)
  if(WIN32 AND VOIDHELM_COMBINED)
    target_compile_definitions(${target} PRIVATE VH_BUILDING_SHARED)
  endif()
  if(NOT VOIDHELM_SHARED)
    return()
  endif()

  set(shared ${target}-shared)
  if(WIN32)
    # A DLL's functions are marked for export as they are compiled, so it needs its own objects.
    add_library(${shared} SHARED ${sources} ${arg_GENERATED})
    target_compile_definitions(${shared} PRIVATE VH_BUILDING_SHARED
                               $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    target_include_directories(${shared} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    _voidhelm_add_avx2_kernels(${shared} ${sources})
    set_target_properties(${shared} PROPERTIES ARCHIVE_OUTPUT_NAME ${shared})
  else()
    add_library(${shared} SHARED)
    _voidhelm_take_objects(${shared} ${target})
  endif()
  target_sources(${shared} PRIVATE ${common})
  target_include_directories(${shared} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  _voidhelm_publish(${shared} ${name}-shared)
  foreach(links arg_LINKS arg_PRIVATE_LINKS)
    list(TRANSFORM ${links} APPEND -shared REGEX "^voidhelm(-|$)")
  endforeach()
  target_link_libraries(${shared} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
  set_target_properties(${shared} PROPERTIES OUTPUT_NAME ${target} LINKER_LANGUAGE C
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                        INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
endfunction()

# voidhelm_combined_library(TARGET FOLDER [source...])
#
# Links the objects of all four libraries, and any further sources, into one shared library in that
# folder of the build. Engines load a library by its file name and copy it about, so this one has
# no version and no search path: libvoidhelm.so, libvoidhelm.dylib or voidhelm.dll.
function(voidhelm_combined_library target folder)
  set(parts voidhelm voidhelm-sim voidhelm-trace voidhelm-scenario)
  add_library(${target} SHARED ${ARGN})
  _voidhelm_take_objects(${target} ${parts})
  # The archives add no code, but bring the include path and what they need themselves.
  target_link_libraries(${target} PRIVATE ${parts})
  set(folder ${PROJECT_BINARY_DIR}/${folder})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME voidhelm LINKER_LANGUAGE C
                        SKIP_BUILD_RPATH ON BUILD_WITH_INSTALL_NAME_DIR ON INSTALL_NAME_DIR @rpath
                        LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder}
                        ARCHIVE_OUTPUT_DIRECTORY ${folder})
  if(WIN32)
    set_target_properties(${target} PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
  endif()
endfunction()

# Optimises a library's sources together, at link time, into one object of plain machine code. So
# every program gets the gain, whichever compiler links it.
function(_voidhelm_optimise_whole target)
  set(parts ${target}-parts)
  add_library(${parts} OBJECT ${ARGN})
  set_target_properties(${parts} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_definitions(${parts} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  target_include_directories(${parts} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_options(${parts} PRIVATE -flto)

  set(whole ${CMAKE_CURRENT_BINARY_DIR}/${target}.o)
  string(TOUPPER ${CMAKE_BUILD_TYPE} type)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}}")
  add_custom_command(
    OUTPUT ${whole}
    COMMAND ${CMAKE_C_COMPILER} ${flags} -fPIC -r -nostdlib -flto=auto
            -flinker-output=nolto-rel $<TARGET_OBJECTS:${parts}> -o ${whole}
    # To share the work among processors, GCC makes static names global, with a dot in them. They
    # would clash between the libraries. Those of 32-bit x86's own helpers are meant to be shared.
    COMMAND ${CMAKE_OBJCOPY} --wildcard --localize-symbol=*.* --localize-symbol=!__x86.* ${whole}
    DEPENDS ${parts} $<TARGET_OBJECTS:${parts}>
    COMMENT "Optimising ${target} as a whole"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(${target} PRIVATE ${whole})
  set_target_properties(${target} PROPERTIES VOIDHELM_WHOLE_OBJECT ${whole})
endfunction()

# Links all the objects of some static libraries into a shared one.
function(_voidhelm_take_objects target)
  add_dependencies(${target} ${ARGN})
  foreach(library IN LISTS ARGN)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${library}>)
    get_target_property(whole ${library} VOIDHELM_WHOLE_OBJECT)
    if(whole)
      set_source_files_properties(${whole} PROPERTIES GENERATED ON)
      target_sources(${target} PRIVATE ${whole})
    endif()
  endforeach()
endfunction()

# A source that defines a VH_KERNEL() is compiled a second time, for AVX2 (src/shared/simd.h). That is
# without link-time optimisation, since SSE code that is inlined among AVX code stalls Intel's cores.
function(_voidhelm_add_avx2_kernels target)
  if(NOT VOIDHELM_AVX2 OR NOT VOIDHELM_CAN_CHOOSE_AVX2)
    return()
  endif()
  target_compile_definitions(${target} PRIVATE VH_HAS_AVX2_KERNELS)
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} kernels REGEX "VH_KERNEL\\(" LIMIT_COUNT 1)
    if(kernels)
      file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
      string(MAKE_C_IDENTIFIER ${name} name)
      set(variant ${CMAKE_CURRENT_BINARY_DIR}/avx2/${name}_avx2.c)
      file(CONFIGURE OUTPUT ${variant}
           CONTENT "#define VH_COMPILING_FOR_AVX2\n#include \"${source}\"\n")
      set_source_files_properties(${variant} PROPERTIES COMPILE_OPTIONS "-mavx2;-fno-lto")
      target_sources(${target} PRIVATE ${variant})
    endif()
  endforeach()
endfunction()

function(_voidhelm_publish target name)
  add_library(voidhelm::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_property(GLOBAL APPEND PROPERTY VOIDHELM_LIBRARIES ${target})
endfunction()

# Optimises the core and the simulator again for one program, which shows GCC all their callers.
# That saves about one instruction in seventy, and takes as long as optimising the libraries did.
function(voidhelm_optimise target)
  if(VOIDHELM_USES_LTO)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:voidhelm-parts>
                   $<TARGET_OBJECTS:voidhelm-sim-parts>)
    target_link_options(${target} PRIVATE -flto=auto)
  endif()
endfunction()
