# Which Rust target makes code that the C compiler can link.

include(CheckSymbolExists)

# Sets `result` to the value after the first macro that the compiler defines, among pairs of a macro
# and a value. Asking the compiler takes in flags such as -m32, which CMake's own variables miss.
function(queenside_choose_by_macro result)
  set(CMAKE_REQUIRED_QUIET ON)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(${result} "" PARENT_SCOPE)
  while(ARGN)
    list(POP_FRONT ARGN macro value)
    # The compiler's own macros need no header, and the C library's need any of its own.
    set(header "")
    if(macro STREQUAL "__GLIBC__")
      set(header stdio.h)
    endif()
    check_symbol_exists(${macro} "${header}" QUEENSIDE_DEFINES_${macro})
    if(QUEENSIDE_DEFINES_${macro})
      set(${result} ${value} PARENT_SCOPE)
      return()
    endif()
  endwhile()
endfunction()

# Sets `result` to one target, to several for a universal build on macOS, or to nothing if the system
# is not one of those known here.
function(queenside_rust_targets result)
  if(APPLE AND CMAKE_OSX_ARCHITECTURES)
    list(TRANSFORM CMAKE_OSX_ARCHITECTURES REPLACE "^arm64$" aarch64 OUTPUT_VARIABLE processors)
  else()
    queenside_choose_by_macro(processors __aarch64__ aarch64 _M_ARM64 aarch64 __x86_64__ x86_64
                              _M_X64 x86_64 __i386__ i686 _M_IX86 i686 __ARM_ARCH_7A__ armv7)
  endif()

  set(system "")
  if(ANDROID)
    set(system linux-android)
    if(processors STREQUAL "armv7")
      set(system linux-androideabi)
    endif()
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
    set(system apple-darwin)
  elseif(WIN32)
    queenside_choose_by_macro(system _MSC_VER pc-windows-msvc __clang__ pc-windows-gnullvm
                              __MINGW32__ pc-windows-gnu)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # musl defines no macro of its own.
    queenside_choose_by_macro(libc __GLIBC__ gnu __linux__ musl)
    if(processors STREQUAL "armv7")
      queenside_choose_by_macro(floats __ARM_PCS_VFP eabihf __ARM_EABI__ eabi)
      string(APPEND libc ${floats})
    endif()
    set(system unknown-linux-${libc})
  endif()

  set(targets "")
  if(system)
    list(TRANSFORM processors APPEND "-${system}" OUTPUT_VARIABLE targets)
  endif()
  set(${result} "${targets}" PARENT_SCOPE)
endfunction()
