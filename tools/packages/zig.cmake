# A CMake toolchain file for `zig cc`. ZIG is the program, and ZIG_TARGET is a target of zig's, such
# as x86_64-windows-gnu.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG ZIG_TARGET)

string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${ZIG_TARGET})
if(ZIG_TARGET MATCHES "-windows")
  set(CMAKE_SYSTEM_NAME Windows)
elseif(ZIG_TARGET MATCHES "-macos")
  set(CMAKE_SYSTEM_NAME Darwin)
  # CMake insists on knowing this tool, but runs it only to install.
  set(CMAKE_INSTALL_NAME_TOOL false)
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()

# CMake wants each tool to be one program, so each of zig's commands gets a script.
function(wrap_zig variable command)
  set(script ${CMAKE_BINARY_DIR}/zig-${command})
  list(JOIN ARGN " " arguments)
  file(CONFIGURE OUTPUT ${script} @ONLY
       CONTENT "#!/bin/sh\nexec \"${ZIG}\" ${command} ${arguments} \"$@\"\n")
  file(CHMOD ${script} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(${variable} ${script} CACHE FILEPATH "")
endfunction()

# zig compiles its C runtime anew for each choice of these flags, so CMake's probes get them too.
wrap_zig(CMAKE_C_COMPILER cc -target ${ZIG_TARGET} -O3 -g0 -s)
wrap_zig(CMAKE_AR ar)
wrap_zig(CMAKE_RANLIB ranlib)
wrap_zig(CMAKE_RC_COMPILER rc)
