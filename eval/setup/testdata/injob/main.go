// Command injob runs a program as a strict MCP client does: in a job that ends all it started when this one ends.
package main

import (
	"log"
	"os"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

func main() {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		log.Fatal(err)
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	if _, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		log.Fatal(err)
	}
	if err := windows.AssignProcessToJobObject(job, windows.CurrentProcess()); err != nil {
		log.Fatal(err)
	}
	output, _ := exec.Command(os.Args[1], os.Args[2:]...).CombinedOutput()
	log.Printf("%s", output)
	log.Fatal(windows.TerminateJobObject(job, 0))
}
