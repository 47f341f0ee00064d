"""What the trials stand on: throwaway servers and stores, a client, and a report."""
