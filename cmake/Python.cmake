# Sets `variable` to a Python that can import `modules`, or to "". The python3 on PATH is often a
# private one that cannot see the system's packages, so each candidate is tried.
function(e2b_find_python variable modules)
    foreach(candidate IN ITEMS ${E2B_PYTHON} /usr/bin/python3 python3)
        execute_process(COMMAND ${candidate} -c "import sys, ${modules}; print(sys.executable)"
                        RESULT_VARIABLE status OUTPUT_VARIABLE found
                        ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
        if(status EQUAL 0)
            set(${variable} "${found}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
    set(${variable} "" PARENT_SCOPE)
endfunction()
