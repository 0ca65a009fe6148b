# Gives Cairn::runtime, Cairn::authoring and Cairn::c. All are always there, so naming them as components is optional.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/CairnTargets.cmake")

foreach(_cairn_component IN LISTS Cairn_FIND_COMPONENTS)
    if(TARGET Cairn::${_cairn_component})
        set(Cairn_${_cairn_component}_FOUND TRUE)
    elseif(Cairn_FIND_REQUIRED_${_cairn_component})
        set(Cairn_FOUND FALSE)
        set(Cairn_NOT_FOUND_MESSAGE "Cairn has no component ${_cairn_component}, only runtime, authoring and c.")
    endif()
endforeach()
unset(_cairn_component)
