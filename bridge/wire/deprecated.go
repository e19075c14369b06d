package wire

// Deprecated: Use ObstacleKind.
type Hindrance = ObstacleKind

// Deprecated: Use the constants of ObstacleKind.
const (
	HindranceStale     = ObstacleStale
	HindranceHidden    = ObstacleHidden
	HindranceDisabled  = ObstacleDisabled
	HindranceCovered   = ObstacleCovered
	HindranceMoving    = ObstacleMoving
	HindranceOffscreen = ObstacleOffscreen
	HindranceReadOnly  = ObstacleReadOnly
	HindranceNoField   = ObstacleNoField
	HindranceFileInput = ObstacleFileInput
	HindranceNoOption  = ObstacleNoOption
	HindranceAmbiguous = ObstacleAmbiguous
	HindranceFormat    = ObstacleFormat
	HindranceTooLong   = ObstacleTooLong
	HindranceRejected  = ObstacleRejected
	HindranceOneFile   = ObstacleOneFile
)

// Deprecated: Use HappeningKind.
type Deed = HappeningKind

// Deprecated: Use the constants of HappeningKind.
const (
	DeedOpened   = HappeningOpened
	DeedPopup    = HappeningPopup
	DeedWindow   = HappeningWindow
	DeedPicker   = HappeningPicker
	DeedList     = HappeningList
	DeedExternal = HappeningExternal
	DeedTakeover = HappeningTakeover
	DeedObjected = HappeningObjected
	DeedAlert    = HappeningAlert
	DeedConfirm  = HappeningConfirm
	DeedDownload = HappeningDownload
	DeedInvalid  = HappeningInvalid
	DeedThrew    = HappeningThrew
)
