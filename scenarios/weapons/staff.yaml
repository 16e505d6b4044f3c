about: A mage's staff, with a crystal at its head
shape: staff
style: staff
length: 90cm
damage: 20
