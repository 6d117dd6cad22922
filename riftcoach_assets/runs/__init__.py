"""What every review asset shares: its partitions, its request and where its output is kept."""
