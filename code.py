"""Oware: CircuitPython runs this file at power-on."""

if __name__ == "__main__":
    import oware_handheld

    oware_handheld.main()
