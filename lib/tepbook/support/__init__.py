"""What every layer needs: errors, safe writing, the cache folder and source fingerprints."""
