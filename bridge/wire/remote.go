package wire

import "time"

// PairingKind fixes the one role that a pairing may take.
type PairingKind string

const (
	PairingBrowser PairingKind = "browser"
	PairingStub    PairingKind = "stub"
)

// Pairing is a browser or a stub that may use the WebSocket. It never holds the secret.
type Pairing struct {
	ID      string      `json:"id"`
	Name    string      `json:"name"`
	Kind    PairingKind `json:"kind"`
	Created time.Time   `json:"created"`
	// InFile is set when no keyring would take the secret.
	InFile    bool `json:"inFile,omitempty"`
	Connected bool `json:"connected,omitempty"`
}

// Remote is the state of the WebSocket route.
type Remote struct {
	On   bool `json:"on"`
	Port int  `json:"port"`
	// Problem says why a route that is on does not serve.
	Problem  string    `json:"problem,omitempty"`
	Pairings []Pairing `json:"pairings"`
}

// RemoteSwitch turns the route on or off. Without a port it keeps the one it had.
type RemoteSwitch struct {
	On   bool `json:"on"`
	Port int  `json:"port,omitempty"`
}

// PairingRequest asks for a new pairing.
type PairingRequest struct {
	Kind PairingKind `json:"kind"`
	Name string      `json:"name,omitempty"`
}

// NewPairing carries the code to give to the other end. It cannot be asked for again.
type NewPairing struct {
	Pairing Pairing `json:"pairing"`
	Code    string  `json:"code"`
	Address string  `json:"address"`
}

// PairingChoice names a pairing by id or by name.
type PairingChoice struct {
	Pairing string `json:"pairing"`
}

// Methods of the control role.
var (
	GetRemote     = Method[None, Remote]("remote.get")
	SetRemote     = Method[RemoteSwitch, Remote]("remote.set")
	AddPairing    = Method[PairingRequest, NewPairing]("remote.pair")
	RevokePairing = Method[PairingChoice, Remote]("remote.revoke")
)

// Challenge is a message of the handshake that opens a WebSocket. Nonce and Proof are hexadecimal.
type Challenge struct {
	Pairing string `json:"pairing,omitempty"`
	Nonce   string `json:"nonce,omitempty"`
	Proof   string `json:"proof,omitempty"`
	Error   *Error `json:"error,omitempty"`
}
