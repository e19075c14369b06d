//go:build cgo

#import <Cocoa/Cocoa.h>
#include "_cgo_export.h"

@interface PillionReopenHandler : NSObject
@end

@implementation PillionReopenHandler
+ (void)handle:(NSAppleEventDescriptor *)event reply:(NSAppleEventDescriptor *)reply {
  pillionReopened();
}
@end

// The app installs its own handler as it launches, so this one follows it on the main queue.
void pillionWatchReopen(void) {
  dispatch_async(dispatch_get_main_queue(), ^{
    [[NSAppleEventManager sharedAppleEventManager] setEventHandler:[PillionReopenHandler class]
                                                       andSelector:@selector(handle:reply:)
                                                     forEventClass:kCoreEventClass
                                                        andEventID:kAEReopenApplication];
  });
}
