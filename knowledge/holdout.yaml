how do I freeze a wave: [wave-freeze]
dragon skin price: []
