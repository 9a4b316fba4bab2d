"""Windows has no process groups to kill. A job object holds a process and all that it starts."""

import ctypes
import sys
from collections.abc import Callable

_EXTENDED_LIMIT_INFORMATION = 9
_KILL_ON_JOB_CLOSE = 0x2000
_SET_QUOTA_AND_TERMINATE = 0x0101


def put_in_job(pid: int) -> Callable[[], object]:
    """Return a function, to call once, that kills the job. The end of this process does so too."""
    if sys.platform != "win32":
        return lambda: None
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, on 64 bits.
    limits[4] = _KILL_ON_JOB_CLOSE  # Its LimitFlags.
    kernel.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, limits, ctypes.sizeof(limits))
    process = ctypes.c_void_p(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
    kernel.AssignProcessToJobObject(job, process)
    kernel.CloseHandle(process)
    return lambda: kernel.CloseHandle(job)
