from iridium_site.hosting.cli import main

if __name__ == "__main__":
    main()
