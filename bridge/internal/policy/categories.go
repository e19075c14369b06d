package policy

import (
	"strings"

	"pillion/bridge/wire"
)

// Categories are a start, not a census. Each domain stands for the names below it too.
var Categories = []wire.Category{
	{Name: "banking", Domains: strings.Fields(`bank abnamro.nl ally.com americanexpress.com anz.com anz.com.au bankofamerica.com
		barclays.co.uk bbva.com bbva.es bmo.com bnpparibas capitalone.com chase.com chime.com cibc.com citi.com commbank.com.au
		commerzbank.de credit-agricole.fr dbs.com.sg deutsche-bank.de discover.com dkb.de etrade.com fidelity.com halifax-online.co.uk
		hdfcbank.com hsbc.co.uk hsbc.com icicibank.com ing.com ing.de ing.nl interactivebrokers.com itau.com.br lloydsbank.co.uk
		lloydsbank.com mercury.com monzo.com mufg.jp n26.com nab.com.au nationwide.co.uk natwest.com navyfederal.org nordea.com
		nubank.com.br pnc.com rabobank.nl rbc.com revolut.com robinhood.com royalbank.com santander.co.uk santander.com schwab.com
		scotiabank.com sparkasse.de starlingbank.com td.com truist.com ubs.com usaa.com usbank.com vanguard.com wellsfargo.com westpac.com.au`)},
	{Name: "payments", Domains: strings.Fields(`adyen.com affirm.com afterpay.com alipay.com binance.com braintreegateway.com cash.app
		checkout.com coinbase.com klarna.com kraken.com mercadopago.com mollie.com pay.amazon.com pay.google.com payments.google.com
		payoneer.com paypal.com paypal.me paytm.com razorpay.com skrill.com squareup.com stripe.com venmo.com wallet.google.com
		westernunion.com wise.com zellepay.com`)},
	{Name: "email", Domains: strings.Fields(`fastmail.com gmail.com gmx.com gmx.net hey.com icloud.com mail.163.com mail.aol.com mail.com
		mail.google.com mail.proton.me mail.qq.com mail.ru mail.yahoo.co.jp mail.yahoo.com mail.yandex.com mail.yandex.ru mail.zoho.com
		mailbox.org outlook.cloud.microsoft outlook.com outlook.live.com outlook.office.com outlook.office365.com posteo.de tuta.com web.de`)},
}
