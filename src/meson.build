configure_file(output: 'config.h', configuration: config)
